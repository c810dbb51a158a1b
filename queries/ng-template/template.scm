; A component's template. Its bare names are members of the class that names it as its `templateUrl`.

(document) @def.template
(comment) @doc

((document) @extension
  (#spell! @owner "component")
  (#spell! @require "component")
  (#set! space "angular-component") (#set! key "{path}") (#set! optional))
((document) @provide (#set! space "angular-template") (#set! key "{path}"))

; ---- Names that the template declares. A block of control flow is no node, so its names last to the element's end.

(element) @scope.block

; *ngFor="let item of items"
((_ (tag_name) @after
   (attribute (attribute_name) @_directive (quoted_attribute_value (attribute_value) @_clauses)) @local)
  (#match? @_directive "^[*]")
  (#split! @_clauses "\\blet\\s+(?<name>[\\w$]+)\\s+of\\s+(?<each>[^;]+)"))

; *ngIf="current as item"
((attribute (attribute_name) @_directive (quoted_attribute_value (attribute_value) @_clauses)) @local
  (#match? @_directive "^[*]")
  (#split! @_clauses "(?s)(?:^\\s*(?<value>[^;]+?)|;\\s*\\w+)\\s+as\\s+(?<name>[\\w$]+)"))

; *ngFor="...; let i = index"
((_ (tag_name) @after
   (attribute (attribute_name) @_directive (quoted_attribute_value (attribute_value) @_clauses)) @local)
  (#match? @_directive "^[*]")
  (#split! @_clauses "\\blet\\s+(?<name>[\\w$]+)\\s*(?:[=;,]|$)"))

; <ng-template let-item>
((attribute (attribute_name) @_attribute) @local
  (#match? @_attribute "^let-")
  (#split! @_attribute "^let-(?<name>[\\w$]+)"))

; <input #field>
((attribute (attribute_name) @_attribute) @local
  (#match? @_attribute "^#")
  (#split! @_attribute "^#(?<name>[\\w$]+)")
  (#set! hoist))

; @for (item of items; track item.id; let i = $index) {
((text) @_text @local
  (#match? @_text "@for")
  (#split! @_text "@for\\s*\\(\\s*(?<name>[\\w$]+)\\s+of\\s+(?<each>[^;]+)"))
((text) @_text @local
  (#match? @_text "@for")
  (#split! @_text "[\\s,](?<name>[\\w$]+)\\s*=\\s*[$](?:index|first|last|even|odd|count)\\b"))

; @if (current; as item) {
((text) @_text @local
  (#match? @_text ";\\s*as\\s")
  (#split! @_text "(?s)@(?:else\\s+)?if\\s*\\(\\s*(?<value>[^;{]+?);\\s*as\\s+(?<name>[\\w$]+)"))

; @let item = current;
((text) @_text @local
  (#match? @_text "@let")
  (#split! @_text "@let\\s+(?<name>[\\w$]+)\\s*=(?<value>[^;]+);"))

; ---- Code. A pipe reads as the operator `|`, and the parser gets over the colons before its arguments.

; (click)="count = 0; save()"
((attribute (attribute_name) @_attribute (quoted_attribute_value (attribute_value) @inject))
  (#match? @_attribute "^(\\(|on-)")
  (#set! language "typescript") (#set! before "{") (#set! after "\n}"))

; (click)="delete(item)": TypeScript's keywords are names here.
((attribute (attribute_name) @_attribute (quoted_attribute_value (attribute_value) @_code))
  (#match? @_attribute "^\\(")
  (#split! @_code "(?:^|[^\\w.$])(?<ref.call>delete|export|import|continue|switch|new|default|break|return)\\("))

; [title]="label", [(ngModel)]="name"
((attribute (attribute_name) @_attribute (quoted_attribute_value (attribute_value) @inject))
  (#match? @_attribute "^(\\[|bind-|bindon-)")
  (#set! language "typescript") (#set! before "[") (#set! after "\n]"))

; *ngFor="let item of items; trackBy: byId", *ngIf="isOpen as open; else closed"
((attribute (attribute_name) @_directive (quoted_attribute_value (attribute_value) @_clauses))
  (#match? @_directive "^[*]")
  (#split! @_clauses ";\\s*\\w+\\s+as\\s[^;]*|(?<_clause>[^;]+)")
  (#not-match? @_clause "^\\s*let\\s+[\\w$]+\\s*([=,]|$)")
  (#split! @_clause "(?s)^\\s*(?:let\\s+\\S+\\s+of\\s+|(?:else|then)\\s|\\w+\\s*:)?(?<inject>.+?)(?:\\s+as\\s.*)?$")
  (#set! language "typescript") (#set! before "[") (#set! after "\n]"))

; {{ total(items) }}
([(text) (attribute_value)] @_text
  (#match? @_text "\\{\\{")
  (#split! @_text "(?s)\\{\\{(?<inject>.+?)\\}\\}")
  (#set! language "typescript") (#set! before "[") (#set! after "\n]"))

; @if (isOpen) {, @for (item of items; track item.id) {, @defer (when isOpen) {
((text) @_text
  (#match? @_text "@")
  (#split! @_text "(?s)@(?:if|else\\s+if|for|switch|case|defer)\\s*\\((?<_clauses>.*?)\\)\\s*\\{")
  (#split! @_clauses "(?<_clause>[^;]+)")
  (#not-match? @_clause "^\\s*(let|as|(prefetch\\s+|hydrate\\s+)?on)\\s")
  (#split! @_clause "(?s)^\\s*(?:[\\w$]+\\s+of\\s+|track\\s|(?:\\w+\\s+)?when\\s)?(?<inject>.+)")
  (#set! language "typescript") (#set! before "[") (#set! after "\n]"))

; @let item = current;
((text) @_text
  (#match? @_text "@let")
  (#split! @_text "@let\\s+[\\w$]+\\s*=(?<inject>[^;]+);")
  (#set! language "typescript") (#set! before "[") (#set! after "\n]"))

; {count, plural, =1 {one item} other {some items}}
((text) @_text
  (#match? @_text "plural|select")
  (#split! @_text "\\{(?<inject>[^{},]+),\\s*(?:plural|select)\\s*,")
  (#set! language "typescript") (#set! before "[") (#set! after "\n]"))

; ---- What other classes provide

; <app-jar>
([(start_tag (tag_name) @key @require) (self_closing_tag (tag_name) @key @require)]
  (#match? @key "-")
  (#spell! @key @key)
  (#set! space "angular-selector") (#set! kind "call") (#set! optional))

; <p appFocus>, <p *appIfOwner="jar">
((attribute_name) @_attribute
  (#match? @_attribute "[a-z][A-Z-]")
  (#split! @_attribute "^[\\[(*]*(?<key>(?<require>[\\w-]+))[\\])]*$")
  (#not-match? @key "^(ng[A-Z]|aria-|data-|i18n-|let-)")
  (#set! space "angular-selector") (#set! key "[{}]") (#set! kind "call") (#set! optional) (#set! all))

; <app-jar [label]="name" (opened)="count()"> uses those members of the component.
((_ (tag_name) @_tag (attribute (attribute_name) @_attribute))
  (#match? @_tag "-")
  (#split! @_attribute "^[\\[(]*(?<name>(?<require>[\\w$]+))[\\])]*$")
  (#not-any-of? @name "class" "style" "i18n")
  (#spell! @key @_tag " " @name)
  (#set! space "angular-binding") (#set! optional))

; <app-jar [(level)]="full"> also listens to its levelChange.
((_ (tag_name) @_tag (attribute (attribute_name) @_attribute))
  (#match? @_tag "-")
  (#split! @_attribute "^\\[\\((?<_input>[\\w$]+)\\)\\]$")
  (#spell! @name @_input "Change")
  (#spell! @require @name)
  (#spell! @key @_tag " " @name)
  (#set! space "angular-binding") (#set! optional))

; {{ weight | grams }}
([(text) (attribute_value)] @_text
  (#match? @_text "[|]")
  (#split! @_text "[|][|]|[|]\\s*(?<key>(?<require>[A-Za-z]\\w*))")
  (#set! space "angular-pipe") (#set! kind "ref") (#set! optional))
