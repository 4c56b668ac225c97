"""``python -m yukonrules``."""

import sys

from yukonrules._cli import main

if __name__ == "__main__":
    sys.exit(main())
