/* freecell.exe: runs `python -m freecell` from _internal, in this process, so that the task bar
 * and screen readers see the game's own name and icon. */

#define _WIN32_WINNT 0x0A00
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#define BAD_INPUT 2
#define QUOTED(word) #word
#define PYTHON_DLL(version) L"python" QUOTED(version) ".dll"

static wchar_t folder[32768], path[32768];

static const wchar_t *internal(const wchar_t *name) {
    _snwprintf(path, ARRAYSIZE(path) - 1, L"%ls\\_internal\\%ls", folder, name);
    return path;
}

int wmain(int count, wchar_t **words) {
    GetModuleFileNameW(NULL, folder, ARRAYSIZE(folder));
    *wcsrchr(folder, L'\\') = 0;
    AddDllDirectory(internal(L""));
    /* The solver's process is started from this one. */
    SetEnvironmentVariableW(L"PYTHONEXECUTABLE", internal(L"pythonw.exe"));

    HMODULE python =
        LoadLibraryExW(internal(PYTHON_DLL(PYTHON)), NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!python) {
        MessageBoxW(NULL,
                    L"FreeCell needs Windows 10 or later, and the _internal folder beside it. "
                    L"Extract the whole zip, and start it from there.",
                    L"FreeCell", MB_ICONERROR);
        return 1;
    }
    wchar_t **line = calloc(count + 4, sizeof *line);
    line[0] = words[0], line[1] = L"-Xutf8", line[2] = L"-m", line[3] = L"freecell";
    memcpy(line + 4, words + 1, (count - 1) * sizeof *line);
    int (*run)(int, wchar_t **) = (void *)GetProcAddress(python, "Py_Main");
    BOOL can_print = GetStdHandle(STD_ERROR_HANDLE) != NULL;
    int status = run(count + 3, line);
    if (status == BAD_INPUT && !can_print) {
        MessageBoxW(NULL,
                    L"FreeCell cannot start with these arguments. "
                    L"To see why, give them to freecell-cli.exe in a terminal.",
                    L"FreeCell", MB_ICONERROR);
    }
    return status;
}
