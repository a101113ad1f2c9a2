// Two heroes fight the barrow king.
#pragma once

#include <ostream>
#include <string>

#include "aggrod.hpp"

struct FightOptions {
  uint32_t seed = 1;
  // A folder for the recordings, or empty.
  std::string recordings;
  // If not null, it gets each AttachRequest and then its AttachResponse, each after its length as a varint.
  std::ostream* transcript = nullptr;
};

// Runs as fast as it can, and gives true if the king has died.
bool fight(const aggrod::Content& content, const FightOptions& options, std::ostream& log);
