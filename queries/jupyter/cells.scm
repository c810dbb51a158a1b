; A notebook is one Python module: the lines of its code cells, in order.
;
; Each pattern finds the same lines, and the first that fits a line takes it. They pass over a cell that a magic hands
; to another program, like %%bash, but not %%time, %%timeit, %%capture or %%prun. A cell's keys come in any order, and
; its source is one string or a list of them.

; %matplotlib inline, !ls, len? are no Python. They leave a `pass`, as one may be all that a block holds.
((object (pair key: (string) @_key value: (_) @_source)) @_cell
  (#eq? @_key "\"source\"")
  (#match? @_cell "\"cell_type\"\\s*:\\s*\"code\"")
  (#not-match? @_source "^[\\[\\s]*\"%%(?:[^tcp]|p[^r]|c[^a]|t[^i])")
  (#split! @_source "\"(?<_text>(?:[^\"\\\\]|\\\\.)+)\"")
  (#split! @_text "(?<inject>(?:[^\\\\]|\\\\[^n])+(?:\\\\n)?|\\\\n)")
  (#match? @inject "^\\s*(?:%%?[A-Za-z]|![^=]|[?]+[\\w.]+(?:\\\\n)?$|[\\w.]+[?]+(?:\\\\n)?$)")
  (#set! take "^(\\s*)") (#set! after "pass\n")
  (#set! language "python") (#set! combined) (#set! escaped))

; files = !ls still declares its name.
((object (pair key: (string) @_key value: (_) @_source)) @_cell
  (#eq? @_key "\"source\"")
  (#match? @_cell "\"cell_type\"\\s*:\\s*\"code\"")
  (#not-match? @_source "^[\\[\\s]*\"%%(?:[^tcp]|p[^r]|c[^a]|t[^i])")
  (#split! @_source "\"(?<_text>(?:[^\"\\\\]|\\\\.)+)\"")
  (#split! @_text "(?<inject>(?:[^\\\\]|\\\\[^n])+(?:\\\\n)?|\\\\n)")
  (#match? @inject "^[\\w\\s,]+=\\s*[!%][A-Za-z]")
  (#set! take "^([^=]+=)") (#set! after " None\n")
  (#set! language "python") (#set! combined) (#set! escaped))

; A line that has its own end.
((object (pair key: (string) @_key value: (_) @_source)) @_cell
  (#eq? @_key "\"source\"")
  (#match? @_cell "\"cell_type\"\\s*:\\s*\"code\"")
  (#not-match? @_source "^[\\[\\s]*\"%%(?:[^tcp]|p[^r]|c[^a]|t[^i])")
  (#split! @_source "\"(?<_text>(?:[^\"\\\\]|\\\\.)+)\"")
  (#split! @_text "(?<inject>(?:[^\\\\]|\\\\[^n])+(?:\\\\n)?|\\\\n)")
  (#match? @inject "(?:^|[^\\\\])(?:\\\\\\\\)*\\\\n$")
  (#set! language "python") (#set! combined) (#set! escaped))

; A cell's last line has none.
((object (pair key: (string) @_key value: (_) @_source)) @_cell
  (#eq? @_key "\"source\"")
  (#match? @_cell "\"cell_type\"\\s*:\\s*\"code\"")
  (#not-match? @_source "^[\\[\\s]*\"%%(?:[^tcp]|p[^r]|c[^a]|t[^i])")
  (#split! @_source "\"(?<_text>(?:[^\"\\\\]|\\\\.)+)\"")
  (#split! @_text "(?<inject>(?:[^\\\\]|\\\\[^n])+(?:\\\\n)?|\\\\n)")
  (#set! after "\n")
  (#set! language "python") (#set! combined) (#set! escaped))

; What a cell printed is no code.
((pair key: (string) @_key value: (array) @skip) (#eq? @_key "\"outputs\""))
