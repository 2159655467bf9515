quotation-cuts-number:
  base: evidence-record
  file: record.yaml
  old: 'text: FAILED test_empty_file - JSONDecodeError'
  new: 'text: git checkout 9'
