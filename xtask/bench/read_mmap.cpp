// As read_fastio.rs, for "u32" and "i64", in the style of the fastest contest entries: map the
// whole file and convert eight digits at a time. It checks nothing, needs exactly one separator
// between numbers, and cannot read a pipe.
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <sys/mman.h>
#include <sys/stat.h>
#include <type_traits>

#ifndef MAP_POPULATE
#define MAP_POPULATE 0
#endif

static inline uint64_t load(const char *at) {
    uint64_t word;
    memcpy(&word, at, 8);
    return word ^ 0x3030303030303030;
}

static inline uint64_t non_digits(uint64_t word) { return word & 0x1010101010101010; }

static inline uint64_t fold(uint64_t word) {
    word = (word * (10 << 8 | 1)) >> 8 & 0x00ff00ff00ff00ff;
    word = (word * (100 << 16 | 1)) >> 16 & 0x0000ffff0000ffff;
    return (word * (10000ull << 32 | 1)) >> 32;
}

template <class T> static inline T number(const char *&at) {
    bool negative = std::is_signed<T>::value && *at == '-';
    at += negative;
    uint64_t value, word = load(at);
    if (non_digits(word)) {
        int len = __builtin_ctzll(non_digits(word)) / 8;
        value = fold(word << (64 - 8 * len));
        at += len;
    } else {
        value = fold(word);
        at += 8;
        if (sizeof(T) == 8 && !non_digits(word = load(at))) {
            value = value * 100000000 + fold(word);
            at += 8;
        }
        while (*at >= '0') value = value * 10 + (*at++ - '0');
    }
    at++;
    return (value ^ -uint64_t(negative)) + negative;
}

template <class T> uint64_t sum(const char *at) {
    uint64_t sum = 0;
    for (auto count = number<uint64_t>(at); count--;) sum += number<T>(at);
    return sum;
}

int main(int, char **argv) {
    struct stat file;
    fstat(0, &file);
    // The file is mapped over a longer, empty region, so that a load may pass its end.
    void *region = mmap(nullptr, file.st_size + 8, PROT_READ, MAP_PRIVATE | MAP_ANON, -1, 0);
    void *text = mmap(region, file.st_size, PROT_READ, MAP_PRIVATE | MAP_FIXED | MAP_POPULATE, 0, 0);
    if (text == MAP_FAILED) return 1;
    unsigned long long total =
        argv[1][0] == 'i' ? sum<int64_t>((char *)text) : sum<uint32_t>((char *)text);
    printf("%llu\n", total);
}
