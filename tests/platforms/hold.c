/* Holds a file open as a virus scanner or a sync program does, until its input ends: hold.exe FILE [alone]
   Others may read the file meanwhile, unless it is held alone. Nobody may replace it. */
#include <stdio.h>
#include <windows.h>

int wmain(int count, wchar_t **words) {
    DWORD shared = count > 2 ? 0 : FILE_SHARE_READ;
    if (CreateFileW(words[1], GENERIC_READ, shared, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE) return 1;
    puts("held");
    fflush(stdout);
    while (getchar() != EOF) {}
    return 0;
}
