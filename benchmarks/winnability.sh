#!/bin/sh
# Prints the rows of the manual's winnability table. Results are kept in the folder given
# (default: build/surveys), so a run that is interrupted goes on where it stopped.
set -e
folder=${1:-build/surveys}
mkdir -p "$folder"
yukonrules variants | tail -n +2 | while read -r name decks _; do
    case $name/$decks in
        yukon/*) continue ;;  # It has the rules and deals of yukon-kings.
        yukon-kings/*) limits="--games 400000 --seconds 2" ;;
        quadruple-yukon/*) limits="--games 10000 --seconds 10" ;;
        */1) limits="--games 1000 --seconds 2" ;;
        *) limits="--games 1000 --seconds 2 --max-nodes 10000" ;;
    esac
    # shellcheck disable=SC2086
    yukonrules survey --variant "$name" $limits --output "$folder/$name.jsonl"
done
