"""The names under which the pickles of release 0.2.0 look for themes."""

import sys

from yukonrules._render import themes
from yukonrules._text import pile_text

sys.modules.update({f"{__name__}.themes": themes, f"{__name__}.pile_text": pile_text})
