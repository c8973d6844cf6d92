#!/bin/sh
# Add this file to Steam as a non-Steam game. It stays in the bundle's launchers folder.
set -eu
launchers=$(dirname "$(readlink -f "$0")")

# Gaming Mode shows games through Xwayland.
export SDL_VIDEODRIVER="${SDL_VIDEODRIVER:-x11}"
exec "$launchers/../freecell" --fullscreen "$@"
