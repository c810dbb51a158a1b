; What code elsewhere may not use.

((visibility_modifier) @internal (#eq? @internal "private"))
