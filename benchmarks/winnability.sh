#!/bin/sh
# Prints the rows of the manual's winnability table. Results are kept in the folder given
# (default: build/surveys), so a run that is interrupted goes on where it stopped.
set -e
folder=${1:-build/surveys}
mkdir -p "$folder"
yukonrules variants | tail -n +2 | while read -r name decks _; do
    if [ "$name" = yukon-kings ]; then games=10000; elif [ "$decks" = 1 ]; then games=1000; else games=100; fi
    yukonrules survey --variant "$name" --games "$games" --seconds $((2 * decks)) --output "$folder/$name.jsonl"
done
