"""Reads every cell of the first sheet of a workbook, and prints the number of rows."""
import sys

from python_calamine import CalamineWorkbook

rows = CalamineWorkbook.from_path(sys.argv[1]).get_sheet_by_index(0).to_python()
print(len(rows), flush=True)
