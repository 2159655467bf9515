type: agentic-system-analyses/types/agentic-system-analysis-set.md
members:
  boundary.md:
    sha256: c49c0f80bdc6a10ffb5168a7a211f279e427f7a5719a231ce3fcc09d154b7d4f
  runtime.md:
    sha256: 8c9b3e51564cd4f1544e9cef61207a4251334f175b9158e9bea6e07d30055ed0
  memory.md:
    sha256: 3177e589de5c6799258fb36657fd6921028ca88c191d54bf168f4d438efa5a61
  epistemic.md:
    sha256: 4cc78902b698f59d5adb06eaa6d93d05fb7fbf2e652a4ce8730fd19b5a1d729d
  workflow.md:
    sha256: 129fb76343cb4e92693082db83b790845d4a44245853f1a0ad0c7386715befd4
  reconciliation.md:
    sha256: 2f6f2ee850e4409559062bc560be420a90e3d9868629e5e52ec1b7a311e3023e
  memory-profile.md:
    sha256: c562c1b5e4579f165234409f740932072c927f2001aa302b5cea403fa05a37f4
  synthesis.md:
    sha256: 920ad19b248d45a26fb46ad2118c87d0bc8bbea732517228a81f686e38f8552b
  report-verification.md:
    sha256: 1023f80580eae2a71e86e9f83e30b008f8ac6c734814b6b807287d83ba890a19
  profile-verification.md:
    sha256: ab52086976bb2c27797f9220a2b79a3b99012ebae57f2e47f698a44c476c6462
  synthesis-verification.md:
    sha256: e946c6e25476dcb62b20c6d101829cf1db87be18061c6c7148b6f5a00b054134
  overview.md:
    sha256: ee5f3fcefa40e1f69898e8de0ddc8f6fe990374aafa0d1a83e9a9c0302164034
