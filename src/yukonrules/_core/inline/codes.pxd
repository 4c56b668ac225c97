include "codes.pxi"
