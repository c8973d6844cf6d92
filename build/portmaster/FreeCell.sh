#!/bin/bash

for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster \
    "${XDG_DATA_HOME:-$HOME/.local/share}/PortMaster" /roms/ports/PortMaster; do
    [ -d "$controlfolder" ] && break
done
source "$controlfolder/control.txt"
[ -f "$controlfolder/mod_$CFW_NAME.txt" ] && source "$controlfolder/mod_$CFW_NAME.txt"
get_controls
# This may be the whole mapping database, which is too long for an environment variable.
export -n sdl_controllerconfig

GAMEDIR="/$directory/ports/freecell"
cd "$GAMEDIR" || exit
exec >log.txt 2>&1

if [ -n "$sdl_controllerconfig" ]; then
    export SDL_GAMECONTROLLERCONFIG_FILE="$GAMEDIR/gamecontrollerdb.txt"
    # In a file, SDL passes over a mapping that names no platform.
    sed '/platform:/!s/,*$/,platform:Linux,/' <<<"$sdl_controllerconfig" >gamecontrollerdb.txt
fi
# Uninstalling removes the game's folder, so the saves lie beside it.
SAVES="$GAMEDIR-saves"
if [ -d saves ] && [ ! -e "$SAVES" ]; then
    mv saves "$SAVES" || SAVES="$GAMEDIR/saves"
fi
# The home folder may be read-only, so logs stay on the card.
export XDG_STATE_HOME="$GAMEDIR/state"

# Many screens work only with the firmware's own SDL. Where there is none, the game's is used.
# The path is relative, since LD_PRELOAD cannot hold a space.
preload="./_internal/lib/sdl_version.so libSDL2-2.0.so.0"
[ -e use-own-sdl ] && preload=

game="$GAMEDIR/_internal/bin/freecell.aarch64"
chmod +x "$game"
$GPTOKEYB "freecell.aarch64" &
pm_platform_helper "$game"
LD_PRELOAD="$preload $LD_PRELOAD" "$game" -m freecell --fullscreen --data-dir "$SAVES" "$@"

pm_finish
