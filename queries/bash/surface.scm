; What is used without its name.

; pidfile=/run/shop.pid may be meant for the shell, for a script that is sourced, or for one that sources this one.
(variable_assignment name: (variable_name)) @implicit
