about: Now and then it gathers a landslide, which only breaking its poise stops.
do:
  - {do: fight, time_limit: 8, optional: yes}
  - trigger: brace
  - wait: 0.1
  - selector:
      - {if: resource:poise > 0, abort: self, skill: landslide}
      - [{trigger: topple}, {stand: 5}]
