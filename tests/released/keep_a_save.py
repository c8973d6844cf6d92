"""Has either release open a folder and try to save in it: `keep_a_save.py FOLDER RELEASE`."""

import sys
from pathlib import Path

from freecell.profile.formats import Save
from freecell.profile.store import Store

folder, release = sys.argv[1:]
store = Store(Path(folder)) if release == "1.0" else Store(Path(folder), lambda _: None)
assert store.save.free_play is None
store.keep(Save())
store.close()
