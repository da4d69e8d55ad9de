"""What crosses to the kernels: the protocol, and how Python's values become its numbers."""
