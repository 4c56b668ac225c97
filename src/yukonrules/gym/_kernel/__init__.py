"""The environments' inner loops. They fill byte arrays, which NumPy then reads in place."""
