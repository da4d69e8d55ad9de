"""Questions built on the solver and the advice: chances, rescue, review, grades and self-play."""
