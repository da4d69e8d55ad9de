"""The shipped deals, all proven winnable: the list for New game, and the daily deals."""

from .lists import FIRST_DAY, Grade, daily_deal, deal_in_order, deals, fair_deals, grade_of, parse_day

__all__ = [
    "FIRST_DAY",
    "Grade",
    "daily_deal",
    "deal_in_order",
    "deals",
    "fair_deals",
    "grade_of",
    "parse_day",
]
