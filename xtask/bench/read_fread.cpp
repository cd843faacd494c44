// As read_fastio.rs, for "u32" and "i64", with fread and an unchecked loop over bytes.
#include <cstdint>
#include <cstdio>
#include <type_traits>

static char buffer[1 << 16], *next, *end;

static inline int byte() {
    if (next == end) {
        end = (next = buffer) + fread(buffer, 1, sizeof buffer, stdin);
        if (next == end) return EOF;
    }
    return *next++;
}

template <class T> static inline T number() {
    int c = byte();
    while (c != EOF && c <= ' ') c = byte();
    bool negative = std::is_signed<T>::value && c == '-';
    if (negative) c = byte();
    T value = 0;
    for (; c >= '0'; c = byte()) value = value * 10 + (c - '0');
    return negative ? -value : value;
}

template <class T> uint64_t sum() {
    uint64_t sum = 0;
    for (auto count = number<uint64_t>(); count--;) sum += number<T>();
    return sum;
}

int main(int, char **argv) {
    unsigned long long total = argv[1][0] == 'i' ? sum<int64_t>() : sum<uint32_t>();
    printf("%llu\n", total);
}
