// The designers' tables, as the zone sends them, so that the game keeps no second copy of their numbers.
#pragma once

#include <map>
#include <string>

#include "aggrod/v1/host.pb.h"

using Row = std::map<std::string, std::string>;  // By column.
using Table = std::map<std::string, Row>;        // By id.
using Tables = std::map<std::string, Table>;     // By name.

// Only for tables that have the column `id`.
inline Tables read_tables(const aggrod::v1::ContentVersion& content) {
  Tables tables;
  for (const auto& table : content.tables()) {
    for (const auto& sent : table.rows()) {
      Row row;
      for (int i = 0; i < table.columns_size(); ++i) row[table.columns(i)] = sent.cells(i);
      tables[table.name()][row.at("id")] = row;
    }
  }
  return tables;
}

// Cells are text. A share may be written "150%", and a blank counts as 0.
inline double number(const Row& row, const std::string& column) {
  const std::string& cell = row.at(column);
  return cell.empty() ? 0 : std::stod(cell) / (cell.back() == '%' ? 100 : 1);
}
