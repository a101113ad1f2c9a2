"""Edits the sample workbook as a designer would, and saves it with openpyxl."""

import sys

import openpyxl

path, edit = sys.argv[1:]
book = openpyxl.load_workbook(path)
monsters, rules = book["monsters"], book["rules"]


def cell(sheet, key, heading):
    column = [title.value for title in sheet[1]].index(heading)
    return next(row[column] for row in sheet.iter_rows() if row[0].value == key)


if edit == "korean":
    offers = [rule.formula1 for rule in monsters.data_validations.dataValidation]
    assert '"passive,aggressive"' in offers and any("skills!" in (offer or "") for offer in offers)
    assert cell(monsters, "moss_hare", "speed (m/s)").value == 6.5
    cell(monsters, "moss_hare", "name").value = "이끼 토끼"
    cell(rules, "moss_hare", "hp_below").value = 0.35
    rules.insert_rows(1)
    rules["A1"] = "몬스터 규칙"
    book.create_sheet("notes")["A1"] = "메모"
else:
    monsters["D2"] = "=100*2"
book.save(path)
