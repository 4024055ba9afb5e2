// Large arrays whose untouched parts cost neither time nor memory.
#pragma once

#include <cstdlib>
#include <memory>
#include <new>

namespace gridwave {

struct FreeBuffer {
  void operator()(void* memory) const { std::free(memory); }
};

template <class T>
using Buffer = std::unique_ptr<T[], FreeBuffer>;

// Unlike a vector's, these zeros come from the system, a page at a time as they are first used.
template <class T>
Buffer<T> zeroed_buffer(std::size_t size) {
  Buffer<T> buffer(static_cast<T*>(std::calloc(size, sizeof(T))));
  if (!buffer) throw std::bad_alloc();
  return buffer;
}

enum class Fill { none, zeros };

// Aligned for any vector.
template <class T>
class AlignedBuffer {
 public:
  // Aligning by hand lets malloc reuse a freed block of the same size, which aligned_alloc does not.
  explicit AlignedBuffer(std::size_t size, Fill fill = Fill::none) {
    std::size_t room = size * sizeof(T) + kAlignment;
    void* start = fill == Fill::zeros ? std::calloc(room, 1) : std::malloc(room);
    if (start == nullptr) throw std::bad_alloc();
    memory_.reset(start);
    data_ = static_cast<T*>(std::align(kAlignment, size * sizeof(T), start, room));
  }

  [[nodiscard]] T* get() const { return data_; }

 private:
  static constexpr std::size_t kAlignment = 64;

  std::unique_ptr<void, FreeBuffer> memory_;
  T* data_;
};

}  // namespace gridwave
