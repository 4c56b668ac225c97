"""The environments' inner loops. They fill arrays of bytes, which NumPy then reads."""
