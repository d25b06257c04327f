// Loaded with LD_PRELOAD, this replaces /dev/input with the folder in FAKE_GAMEPADS, and makes each
// named pipe there answer as a gamepad's event device does.

#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEVICES "/dev/input"
#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static const char *redirect(const char *path) {
  static __thread char fake[PATH_MAX];
  if (strncmp(path, DEVICES, strlen(DEVICES)) != 0) return path;
  snprintf(fake, sizeof fake, "%s%s", getenv("FAKE_GAMEPADS"), path + strlen(DEVICES));
  return fake;
}

DIR *opendir(const char *path) { return REAL(opendir)(redirect(path)); }

int inotify_add_watch(int watcher, const char *path, unsigned mask) {
  return REAL(inotify_add_watch)(watcher, redirect(path), mask);
}

int open64(const char *path, int flags, int mode) {
  return REAL(open64)(redirect(path), flags, mode);
}

static void set_bit(unsigned char *bits, int bit) { bits[bit / 8] |= 1 << bit % 8; }

int ioctl(int file, unsigned long request, ...) {
  va_list arguments;
  va_start(arguments, request);
  void *answer = va_arg(arguments, void *);
  va_end(arguments);
  if (_IOC_TYPE(request) != 'E') return REAL(ioctl)(file, request, answer);
  int question = _IOC_NR(request);
  memset(answer, 0, _IOC_SIZE(request));
  if (question == _IOC_NR(EVIOCGBIT(0, 0))) {
    set_bit(answer, EV_KEY);
    set_bit(answer, EV_ABS);
  } else if (question == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
    set_bit(answer, BTN_SOUTH);
    set_bit(answer, BTN_START);
  } else if (question == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
    set_bit(answer, ABS_Y);
    set_bit(answer, ABS_HAT0Y);
  } else if (request == EVIOCGABS(ABS_Y)) {
    *(struct input_absinfo *)answer = (struct input_absinfo){.value = 128, .maximum = 255};
  } else if (request == EVIOCGABS(ABS_HAT0Y)) {
    *(struct input_absinfo *)answer = (struct input_absinfo){.minimum = -1, .maximum = 1};
  }
  return 0;
}
