"""All that the kernels take from the rules library. The compiled code's fingerprint covers these values."""

from ....rules.deals import BY_RANK, BY_SUIT, FIRST_MERSENNE_DEAL
from ....rules.variants import COLUMNS, RESERVE_SIZE

__all__ = ["BY_RANK", "BY_SUIT", "COLUMNS", "FIRST_MERSENNE_DEAL", "RESERVE_SIZE"]
