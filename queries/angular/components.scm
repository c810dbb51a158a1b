; What components, directives and pipes offer to templates.

; @Component({ templateUrl: "./jar.component.html" })
((decorator (call_expression arguments: (arguments (object (pair key: (_) @_option value: (_) @key)))) @provide)
  (#eq? @_option "templateUrl")
  (#set! space "angular-component") (#set! key "{folder}/{}"))
((decorator (call_expression arguments: (arguments (object (pair key: (_) @_option value: (_) @key) @require))))
  (#eq? @_option "templateUrl")
  (#set! space "angular-template") (#set! key "{folder}/{}") (#set! optional))

; Heirs that share a template have their members from the abstract class beside it.
((export_statement (decorator) (abstract_class_declaration) @provide)
  (#set! space "angular-component") (#set! key "{1}.html") (#set! path "^(.*)[.]ts$") (#set! likely))

; @Directive({ selector: "app-jar, button[appFocus]" })
((decorator (call_expression arguments: (arguments (object (pair key: (_) @_option value: (_) @_selectors)))) @provide)
  (#eq? @_option "selector")
  (#split! @_selectors ":not\\([^)]*\\)|(?<key>\\[[\\w-]+\\]|\\w+(?:-\\w+)+)")
  (#set! space "angular-selector"))

; @Pipe({ name: "grams" }): a template calls its transform().
((decorator
   (call_expression
     function: (_) @_decorator
     arguments: (arguments (object (pair key: (_) @_option value: (_) @key)))) @provide)
  (#eq? @_option "name")
  (#resolves-to? @_decorator "@angular/core.Pipe")
  (#set! space "angular-pipe"))

; @Input() label, opened = output(). With an alias, as in @Input("title") label, templates use that.
((export_statement
   (decorator (call_expression arguments: (arguments (object (pair key: (_) @_option value: (string (_) @_tag))))))
   (class_declaration body: (class_body
     [(public_field_definition (decorator) @_binder name: (_) @_member) @provide
      (public_field_definition name: (_) @_member value: (call_expression function: (_) @_binder)) @provide
      ((decorator) @_binder . (method_definition name: (_) @_member) @provide)])))
  (#eq? @_option "selector")
  (#match? @_binder "^(@Input|@Output|input|output|model)\\b")
  (#split! @_tag "(?<_element>\\w+(?:-\\w+)+)")
  (#spell! @_label @_member " " @_binder " " @provide)
  (#replace! @_label "(?s)^\\S+ @\\w+[(]['\"]([\\w$]+).*|^\\S+ [^;]*\\balias: *['\"]([\\w$]+).*|^(\\S+).*" "$1$2$3")
  (#spell! @key @_element " " @_label)
  (#set! space "angular-binding"))

; template: `<b (click)="save()">{{ count }}</b>`
; Only the first name of each path is read, as a member of the class.
((export_statement
   (decorator (call_expression arguments: (arguments (object (pair key: (_) @_option value: (_) @_template)))))
   (class_declaration name: (_) @receiver))
  (#eq? @_option "template")
  (#split! @_template "(?s)\\{\\{(?<_code>.*?)\\}\\}|(?:[\\])]|[*]\\w+)=\"(?<_code[2]>[^\"]*)\"")
  (#split! @_code "'[^']*'|(?:[.|]|\\b(?:let|as)\\s)\\s*[\\w$]+|[$]\\w+|(?<member>[A-Za-z_][\\w$]*)")
  (#not-any-of? @member "true" "false" "null" "undefined" "of" "else" "track"))
((export_statement
   (decorator (call_expression arguments: (arguments (object (pair key: (_) @_option value: (_) @_template)))))
   (class_declaration name: (_) @receiver))
  (#eq? @_option "template")
  (#split! @_template "(?s)@(?:if|else\\s+if|for|switch)\\s*\\((?:\\s*\\w+\\s+of\\s)?(?<_code>[^;]*?)(?:;|\\)\\s*\\{)")
  (#split! @_code "'[^']*'|[.|]\\s*[\\w$]+|[$]\\w+|(?<member>[A-Za-z_][\\w$]*)")
  (#not-any-of? @member "true" "false" "null" "undefined"))

; host: { "(click)": "save()" }
((export_statement
   (decorator (call_expression arguments: (arguments (object
     (pair key: (_) @_option value: (object (pair key: (string) @_binding value: (string (_) @_code))))))))
   (class_declaration name: (_) @receiver))
  (#eq? @_option "host")
  (#match? @_binding "^.[\\[(]")
  (#split! @_code "'[^']*'|\"[^\"]*\"|[.]\\s*[\\w$]+|[$]\\w+|(?<member>[A-Za-z_][\\w$]*)")
  (#not-any-of? @member "true" "false" "null" "undefined"))

; <app-jar> in such a template
((decorator (call_expression arguments: (arguments (object (pair key: (_) @_option value: (_) @_template)))))
  (#eq? @_option "template")
  (#split! @_template "<(?<key>(?<require>\\w+(?:-\\w+)+))")
  (#set! space "angular-selector") (#set! kind "call") (#set! optional))

; Its [label]="name" and (opened)="count()"
((decorator (call_expression arguments: (arguments (object (pair key: (_) @_option value: (_) @_template)))))
  (#eq? @_option "template")
  (#split! @_template "<(?<_tag>\\w+(?:-\\w+)+)(?<_attributes>(?:\"[^\"]*\"|[^\">])*)")
  (#split! @_attributes "\"[^\"]*\"|\\s[\\[(]*(?<name>(?<require>[\\w$]+))[\\])]*=")
  (#spell! @key @_tag " " @name)
  (#set! space "angular-binding") (#set! optional))

; Its [(level)]="full" also listens to levelChange.
((decorator (call_expression arguments: (arguments (object (pair key: (_) @_option value: (_) @_template)))))
  (#eq? @_option "template")
  (#split! @_template "<(?<_tag>\\w+(?:-\\w+)+)(?<_attributes>(?:\"[^\"]*\"|[^\">])*)")
  (#split! @_attributes "\"[^\"]*\"|\\s\\[\\((?<_input>[\\w$]+)\\)\\]=")
  (#spell! @name @_input "Change")
  (#spell! @require @name)
  (#spell! @key @_tag " " @name)
  (#set! space "angular-binding") (#set! optional))

; Its <p appFocus> and <p *appIfOwner="jar">
((decorator (call_expression arguments: (arguments (object (pair key: (_) @_option value: (_) @_template)))))
  (#eq? @_option "template")
  (#split! @_template "<[\\w-]+(?<_attributes>(?:\"[^\"]*\"|[^\">])*)")
  (#split! @_attributes "\"[^\"]*\"|\\s[\\[(*]*(?<key>(?<require>[a-z]+[A-Z][\\w-]*))")
  (#set! space "angular-selector") (#set! key "[{}]") (#set! kind "call") (#set! optional) (#set! all))

; Its {{ weight | grams }}
((decorator (call_expression arguments: (arguments (object (pair key: (_) @_option value: (_) @_template)))))
  (#eq? @_option "template")
  (#split! @_template "[|][|]|[|]\\s*(?<key>(?<require>[A-Za-z]\\w*))")
  (#set! space "angular-pipe") (#set! optional))
