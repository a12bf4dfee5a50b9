// A Windows program that hands its call to the test, on the loopback port PORT, and ends as the test says.
// It sends UTF-16 strings, each ended by a zero: its path, its folder, its arguments, an empty one, its environment.
// `xxd -i` also sends its standard input, as the variable <input>.
// The answer is the exit code, then stdout and stderr, each after its size. The numbers have 32 bits.
#include <winsock2.h>
#include <stdlib.h>
#include <windows.h>

static SOCKET test;

static void send_text(const wchar_t *text) { send(test, (const char *)text, (wcslen(text) + 1) * sizeof *text, 0); }

// Wine ignores MSG_WAITALL.
static void receive(char *bytes, int size) {
  for (int count; size > 0; bytes += count, size -= count)
    if ((count = recv(test, bytes, size, 0)) <= 0) ExitProcess(99);
}

static int receive_number(void) {
  int number;
  receive((char *)&number, sizeof number);
  return number;
}

static void pass_on(DWORD stream) {
  int size = receive_number();
  if (size == 0) return;
  char *text = malloc(size);
  DWORD written;
  receive(text, size);
  WriteFile(GetStdHandle(stream), text, size, &written, NULL);
}

static void send_input(void) {
  static wchar_t text[65536] = L"<input>=";
  unsigned char byte;
  DWORD count, length = wcslen(text);
  while (length < 65535 && ReadFile(GetStdHandle(STD_INPUT_HANDLE), &byte, 1, &count, NULL) && count) text[length++] = byte;
  send_text(text);
}

int wmain(int argc, wchar_t **argv) {
  WSADATA sockets;
  WSAStartup(MAKEWORD(2, 2), &sockets);
  struct sockaddr_in address = {AF_INET, htons(PORT)};
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  test = socket(AF_INET, SOCK_STREAM, 0);
  if (connect(test, (struct sockaddr *)&address, sizeof address) != 0) return 99;

  wchar_t path[4096];
  GetModuleFileNameW(NULL, path, 4096);
  GetLongPathNameW(path, path, 4096);
  BOOL reads_input = wcsstr(path, L"xxd.exe") && argc == 2 && wcscmp(argv[1], L"-i") == 0;
  send_text(path);
  GetCurrentDirectoryW(4096, path);
  send_text(path);
  for (int i = 1; i < argc; i++) send_text(argv[i]);
  send_text(L"");
  for (wchar_t *entry = GetEnvironmentStringsW(); *entry; entry += wcslen(entry) + 1) send_text(entry);
  if (reads_input) send_input();
  shutdown(test, SD_SEND);

  int code = receive_number();
  pass_on(STD_OUTPUT_HANDLE);
  pass_on(STD_ERROR_HANDLE);
  return code;
}
