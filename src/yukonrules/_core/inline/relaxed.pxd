include "relaxed.pxi"
