// aggrod's C library with owners, exceptions and typed messages. It knows nothing of the game.
#pragma once

#include <aggrod.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "aggrod/v1/host.pb.h"
#include "aggrod/v1/mind.pb.h"

namespace aggrod {

struct Error : std::runtime_error {
  explicit Error(AggrodStatus failure) : std::runtime_error(aggrod_last_error()), status(failure) {}
  AggrodStatus status;
};

namespace detail {

inline void check(AggrodStatus status) {
  if (status != AGGROD_OK) throw Error(status);
}

inline AggrodBytes bytes_of(const std::string& text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

// Parsing copies the bytes, which last only until the zone's next call.
template <class Message>
Message parse(AggrodBytes bytes) {
  Message message;
  if (!message.ParseFromArray(bytes.data, static_cast<int>(bytes.size))) {
    throw std::runtime_error("aggrod's answer is no " + message.GetTypeName());
  }
  return message;
}

}  // namespace detail

// Any threads and zones can share one, and it need not outlive them.
class Content {
 public:
  explicit Content(const std::string& path) {
    AggrodContent* loaded = nullptr;
    detail::check(aggrod_content_load(path.c_str(), &loaded));
    content_.reset(loaded);
  }

  std::string warnings() const { return aggrod_content_warnings(get()); }
  const AggrodContent* get() const { return content_.get(); }

 private:
  std::unique_ptr<AggrodContent, decltype(&aggrod_content_free)> content_{nullptr, aggrod_content_free};
};

// For one thread at a time.
class Zone {
 public:
  static Zone open(const Content& content, const v1::Hello& hello, const AggrodOptions& options = {}) {
    AggrodZone* zone = nullptr;
    AggrodBytes answer{};
    const std::string request = hello.SerializeAsString();
    detail::check(aggrod_zone_open(content.get(), detail::bytes_of(request), &options, &zone, &answer));
    return Zone(zone, answer);
  }

  static Zone restore(const Content& content, const v1::Hello& hello, const std::string& saved) {
    AggrodZone* zone = nullptr;
    AggrodBytes answer{};
    const std::string request = hello.SerializeAsString();
    detail::check(
        aggrod_zone_restore(content.get(), detail::bytes_of(request), detail::bytes_of(saved), &zone, &answer));
    return Zone(zone, answer);
  }

  // The answer to the Hello, with the tables that it names.
  const v1::AttachResponse& welcome() const { return welcome_; }

  v1::AttachResponse tick(const v1::Batch& batch) {
    AggrodBytes response{};
    const std::string request = batch.SerializeAsString();
    detail::check(aggrod_zone_tick(zone_.get(), detail::bytes_of(request), &response));
    return detail::parse<v1::AttachResponse>(response);
  }

  v1::Explanation explain(uint64_t monster_id) {
    AggrodBytes explanation{};
    detail::check(aggrod_zone_explain(zone_.get(), monster_id, &explanation));
    return detail::parse<v1::Explanation>(explanation);
  }

  std::string save() {
    AggrodBytes saved{};
    detail::check(aggrod_zone_save(zone_.get(), &saved));
    return {reinterpret_cast<const char*>(saved.data), saved.size};
  }

  void take_content(const Content& content) { detail::check(aggrod_zone_take_content(zone_.get(), content.get())); }

  void start_recording(const std::string& path) {
    detail::check(aggrod_zone_start_recording(zone_.get(), path.c_str()));
  }

  void stop_recording() { detail::check(aggrod_zone_stop_recording(zone_.get())); }

 private:
  Zone(AggrodZone* zone, AggrodBytes answer)
      : zone_(zone, aggrod_zone_free), welcome_(detail::parse<v1::AttachResponse>(answer)) {}

  std::unique_ptr<AggrodZone, decltype(&aggrod_zone_free)> zone_;
  v1::AttachResponse welcome_;
};

}  // namespace aggrod
