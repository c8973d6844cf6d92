#!/bin/bash
# For a handheld with no desktop. Copy this file into the ports folder, beside the folder freecell.
game="$(dirname "$(readlink -f "$0")")/freecell"
cd "$game" || exit
exec >log.txt 2>&1

# PortMaster, where it is installed, knows the device's buttons.
for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster \
    "${XDG_DATA_HOME:-$HOME/.local/share}/PortMaster" /roms/ports/PortMaster; do
    if [ -f "$controlfolder/control.txt" ]; then
        source "$controlfolder/control.txt"
        firmware="$controlfolder/mod_${CFW_NAME:-}.txt"
        [ -f "$firmware" ] && source "$firmware"
        get_controls
        break
    fi
done
[ -n "${sdl_controllerconfig:-}" ] && export SDL_GAMECONTROLLERCONFIG="$sdl_controllerconfig"

export SDL_VIDEODRIVER="${SDL_VIDEODRIVER:-kmsdrm}"
# The home folder may be read-only, so logs stay on the card with the saves.
export XDG_STATE_HOME="$game/state"
exec "$game/freecell" --fullscreen --data-dir "$game/saves" "$@"
