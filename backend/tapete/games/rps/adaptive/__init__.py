"""The house opponent that learns. The modules that need NumPy load on its first throw."""
