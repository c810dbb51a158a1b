; A model's columns, as db/schema.rb has them.

; create_table "boats" { |t| t.string "name"; t.boolean "moored" } gives Boat.name, Boat.moored and Boat.moored?.
; They are declarations of methods, so that a method of the same name in the model takes the edges.
((call receiver: (_) @_schema block: (_ body: (_
   (call method: (_) @_method arguments: (argument_list . (string (string_content) @_table)) block: (_ body: (_
     (call method: (_) @_type arguments: (argument_list . (string (string_content) @_column)))))))))
  (#match? @_schema "^ActiveRecord::Schema")
  (#eq? @_method "create_table")
  (#not-match? @_type "index|constraint")
  (#spell! @owner @_table)
  (#inflect! @owner "singular" "pascal")
  (#spell! @word @owner)
  (#spell! @skip @owner)
  (#spell! @_names @_column " " @_type)
  (#replace! @_names "^(\\w+) boolean$" "$1 $1? boolean")
  (#split! @_names "(?<def.method>(?<declaration>(?<property>(?<implicit>(?<name>\\S+))))) "))

; boat.name_changed?, name_was and saved_change_to_name? use `name`.
([(call receiver: (_) @receiver method: (identifier) @_method) (call !receiver method: (identifier) @_method)]
  (#match? @_method "^(saved_change|will_save_change)_to_|_(changed[?]|was|before_last_save|in_database)$")
  (#spell! @member @_method)
  (#replace! @member "^\\w+_change_to_|(_previously)?_(changed[?]|was)$|_before_last_save$|_in_database$|[?]$" "")
  (#set! likely))
