"""The trained networks, as files and as records. Each rule for filling a gap has its own."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...core.records import new_records
from ..evaluator import Network

WEIGHTS = ("wide_weights", "wide_bias", "narrow_weights", "narrow_bias", "out_weights", "out_bias")
"""What tools/train_network.py writes."""
FITTED = ("calibration", "undecided_wins")
"""What tools/fit_chance.py writes."""


def network_path(any_card_fills_gap: bool) -> Path:
    return Path(__file__).with_name("wasp.npz" if any_card_fills_gap else "scorpion.npz")


def trained_weights(any_card_fills_gap: bool) -> dict[str, NDArray[Any]]:
    with np.load(network_path(any_card_fills_gap)) as file:
        return {name: file[name] for name in WEIGHTS + FITTED}


@cache
def shipped_networks() -> NDArray[Any]:
    """Both, indexed by whether any card fills a gap."""
    networks = new_records(Network, 2)
    for any_card_fills_gap in (False, True):
        for name, values in trained_weights(any_card_fills_gap).items():
            networks[name][int(any_card_fills_gap)] = values
    return networks
