"""Plots strength against training games, from what ``train_planner.py`` printed.

pip install matplotlib
python tools/train_planner.py > training.txt
python tools/plot_training.py training.txt
"""

import re
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

PICTURE = Path(__file__).parents[1] / "docs" / "_static" / "training.svg"
ROWS = {
    "yukon": "Yukon",
    "wasp": "Wasp",
    "kiev sevastopol dnieper": "Kiev and its relatives",
    "ten-across": "Ten Across",
}


def main(log):
    reports = dict(line.split(": ", 1) for line in Path(log).read_text().splitlines())
    plt.rcParams["svg.fonttype"] = "none"
    figure, axes = plt.subplots(figsize=(7, 4), layout="constrained")
    for row, title in ROWS.items():
        rounds = re.findall(r"after (\d+) games, won (\d+) of (\d+)", reports[row])
        games, wins, played = np.array(rounds[1:], float).T
        rates = wins / played
        errors = 1.96 * np.sqrt(rates * (1 - rates) / played)
        axes.errorbar(games, rates, errors, marker="o", markersize=4, capsize=2, label=title)
    axes.set(xscale="log", xlabel="Games learned from", ylabel="Deals won")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_major_formatter("{x:.0%}")
    figure.legend(loc="outside upper center", ncols=len(ROWS), frameon=False)
    figure.savefig(PICTURE, metadata={"Date": None})


if __name__ == "__main__":
    main(sys.argv[1])
