/* Runs Python inside this process, as python.exe and pythonw.exe do. So the taskbar and Task Manager
   show the game, and a script gets the game's own output and exit status. */

#include <windows.h>

#define LONGEST_PATH 32768
#define COUNT(array) (int)(sizeof(array) / sizeof *(array))

typedef int (*PythonMain)(int count, wchar_t **arguments);

static wchar_t *const OPTIONS[] = {L"-I", L"-B", L"-m", L"gofish_start"};
static wchar_t path[LONGEST_PATH + 64];

static const char INCOMPLETE[] =
    "Go Fish cannot find its \"runtime\" folder, or part of it.\r\n"
    "If the game is in a zip, extract all of it first. Otherwise, install it again.\r\n";

static void refuse(void) {
    DWORD written;
    /* A script must never be left waiting on a box. */
    if (!WriteFile(GetStdHandle(STD_ERROR_HANDLE), INCOMPLETE, sizeof INCOMPLETE - 1, &written, NULL))
        MessageBoxA(NULL, INCOMPLETE, "Go Fish", MB_ICONERROR);
    ExitProcess(1);
}

static PythonMain load_python(void) {
    DWORD end = GetModuleFileNameW(NULL, path, LONGEST_PATH);
    while (end && path[end - 1] != L'\\')
        end--;
    lstrcpyW(path + end, L"runtime");
    AddDllDirectory(path); /* unlike PATH, programs that the game starts do not inherit this */
    lstrcatW(path, L"\\" PYTHON_DLL);
    HMODULE python = LoadLibraryExW(path, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    return python ? (PythonMain)GetProcAddress(python, "Py_Main") : NULL;
}

void start(void) {
    int given, count = 0;
    wchar_t **theirs = CommandLineToArgvW(GetCommandLineW(), &given);
    wchar_t **all = LocalAlloc(LPTR, (given + COUNT(OPTIONS) + 1) * sizeof *all);
    PythonMain python_main = load_python();
    if (!theirs || !all || !python_main)
        refuse();

    all[count++] = theirs[0];
    for (int i = 0; i < COUNT(OPTIONS); i++)
        all[count++] = OPTIONS[i];
    for (int i = 1; i < given; i++)
        all[count++] = theirs[i];
    ExitProcess(python_main(count, all));
}
