/* pygame refuses an SDL older than the one that it was built with, and most firmware has one.
 * This answers for that SDL. Of what pygame-ce 2.5.9 calls, SDL 2.26 lacks only
 * SDL_HasWindowSurface and SDL_DestroyWindowSurface, which the game does not need.
 * tests/downloads wins a deal on that SDL, with whichever pygame-ce was packed. */

void SDL_GetVersion(unsigned char version[3]) {
    version[0] = 2;
    version[1] = 32; /* the last of SDL 2 */
    version[2] = 255;
}
