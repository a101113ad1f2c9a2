# yaml-language-server: $schema=schema.json
about: Does a task, but answers an attack.
parameters:
  task:
do:
  selector:
    - {if: in_fight, abort: both, do: fight}
    - $task
