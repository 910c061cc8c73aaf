// Preloaded into a process on Linux, this makes CPUID deny AVX-512, VNNI and AMX. Libraries then choose their AVX2
// code, which runs at its real speed. https://man7.org/linux/man-pages/man2/arch_prctl.2.html
#define _GNU_SOURCE
#include <asm/prctl.h>
#include <cpuid.h>
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

#define CPUID_INSTRUCTION 0xA20F
// The bits of leaf 7 that announce them.
#define IN_EBX 0xDC230000u
#define IN_ECX 0x00005842u
#define IN_EDX 0x03C0010Cu
#define IN_SUBLEAF_1_EAX 0x00200030u

static void answer(int number, siginfo_t *info, void *context) {
  greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
  if (info->si_code != SI_KERNEL || *(unsigned short *)registers[REG_RIP] != CPUID_INSTRUCTION) {
    signal(number, SIG_DFL);
    return;
  }
  unsigned leaf = registers[REG_RAX], subleaf = registers[REG_RCX], a, b, c, d;
  syscall(SYS_arch_prctl, ARCH_SET_CPUID, 1);
  __cpuid_count(leaf, subleaf, a, b, c, d);
  syscall(SYS_arch_prctl, ARCH_SET_CPUID, 0);
  if (leaf == 7 && subleaf == 0) b &= ~IN_EBX, c &= ~IN_ECX, d &= ~IN_EDX;
  if (leaf == 7 && subleaf == 1) a &= ~IN_SUBLEAF_1_EAX, d = 0;
  registers[REG_RAX] = a, registers[REG_RBX] = b, registers[REG_RCX] = c, registers[REG_RDX] = d;
  registers[REG_RIP] += 2;
}

__attribute__((constructor)) static void start(void) {
  sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = answer, .sa_flags = SA_SIGINFO}, 0);
  if (syscall(SYS_arch_prctl, ARCH_SET_CPUID, 0)) _exit(1);
}
