# yaml-language-server: $schema=schemas/pack.json
# The id says which pack this is, whatever its folder is called. Keep it, and raise the version.
id: PACK-ID
version: 0.1.0
