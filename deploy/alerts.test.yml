# For `promtool test rules`. Samples are a minute apart.
rule_files: [helm/aggrod/alerts.yml]
evaluation_interval: 1m

tests:
  - name: one node is down, and another restarts
    interval: 1m
    input_series:
      - { series: 'up{job="aggrod", instance="a"}', values: 1 0x10 }
      - { series: 'up{job="aggrod", instance="b"}', values: 1x3 0 0 1x5 }
      - { series: 'up{job="aggrod", instance="c"}', values: 1x11 }
      - { series: 'up{job="other", instance="d"}', values: 0x11 }
    alert_rule_test:
      - { alertname: AggrodNodeDown, eval_time: 5m, exp_alerts: [] }
      - alertname: AggrodNodeDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, severity: warning }
            exp_annotations: { summary: "a does not answer." }
      - { alertname: AggrodDown, eval_time: 6m, exp_alerts: [] }

  - name: all nodes are down, which is one alert
    interval: 1m
    input_series:
      - { series: 'up{job="aggrod", instance="a"}', values: 1 0x10 }
      - { series: 'up{job="aggrod", instance="b"}', values: 1 0x10 }
    alert_rule_test:
      - { alertname: AggrodDown, eval_time: 1m, exp_alerts: [] }
      - alertname: AggrodDown
        eval_time: 2m
        exp_alerts:
          - exp_labels: { job: aggrod, severity: critical }
            exp_annotations: { summary: "No server of aggrod answers." }
      - { alertname: AggrodNodeDown, eval_time: 10m, exp_alerts: [] }

  - name: there are no targets
    interval: 1m
    input_series:
      - { series: 'up{job="other", instance="d"}', values: 1x5 }
    alert_rule_test:
      - alertname: AggrodDown
        eval_time: 2m
        exp_alerts:
          - exp_labels: { job: aggrod, severity: critical }
            exp_annotations: { summary: "No server of aggrod answers." }

  - name: zones move, and later stay without a node, while one node is cut off
    interval: 1m
    input_series:
      - { series: 'aggrod_cluster_zones{job="aggrod", instance="a", state="unowned"}', values: 0 2 0 0 2 2 }
      - { series: 'aggrod_database_up{job="aggrod", instance="a"}', values: 1x5 }
      - { series: 'aggrod_cluster_zones{job="aggrod", instance="b", state="unowned"}', values: 5x5 }
      - { series: 'aggrod_database_up{job="aggrod", instance="b"}', values: 0x5 }
    alert_rule_test:
      - { alertname: AggrodZonesUnowned, eval_time: 1m, exp_alerts: [] }
      - { alertname: AggrodZonesUnowned, eval_time: 3m, exp_alerts: [] }
      - alertname: AggrodZonesUnowned
        eval_time: 5m
        exp_alerts:
          - exp_labels: { job: aggrod, severity: critical }
            exp_annotations: { summary: "Zones of aggrod that no node runs: 2." }

  - name: three nodes of ten have one to spare up to twenty zones
    interval: 1m
    input_series:
      - { series: 'aggrod_cluster_zones{job="aggrod", instance="a", state="owned"}', values: 20x40 }
      - { series: 'aggrod_cluster_zones{job="aggrod", instance="a", state="unowned"}', values: 0x19 1x20 }
      - { series: 'aggrod_cluster_capacity{job="aggrod", instance="a"}', values: 30x40 }
      - { series: 'aggrod_cluster_nodes{job="aggrod", instance="a"}', values: 3x40 }
    alert_rule_test:
      - { alertname: AggrodNoSpareNode, eval_time: 19m, exp_alerts: [] }
      - { alertname: AggrodNoSpareNode, eval_time: 34m, exp_alerts: [] }
      - alertname: AggrodNoSpareNode
        eval_time: 35m
        exp_alerts:
          - exp_labels: { job: aggrod, severity: warning }
            exp_annotations: { summary: "If aggrod loses a node, the others have no room for its zones." }

  - name: a cluster of one is not expected to have a spare
    interval: 1m
    input_series:
      - { series: 'aggrod_cluster_zones{job="aggrod", instance="a", state="owned"}', values: 6x20 }
      - { series: 'aggrod_cluster_capacity{job="aggrod", instance="a"}', values: 10x20 }
      - { series: 'aggrod_cluster_nodes{job="aggrod", instance="a"}', values: 1x20 }
    alert_rule_test:
      - { alertname: AggrodNoSpareNode, eval_time: 20m, exp_alerts: [] }

  - name: an outage of the database, and a blip
    interval: 1m
    input_series:
      - { series: 'aggrod_database_up{job="aggrod", instance="a"}', values: 1 0 0 1 }
      - { series: 'aggrod_database_up{job="aggrod", instance="b"}', values: 1 1 0 1 }
    alert_rule_test:
      - alertname: AggrodDatabaseDown
        eval_time: 2m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, severity: critical }
            exp_annotations: { summary: "a cannot write to Postgres, so a crash would lose all play since." }
      - { alertname: AggrodDatabaseDown, eval_time: 3m, exp_alerts: [] }

  - name: only a long queue of kills counts
    interval: 1m
    input_series:
      - { series: 'aggrod_queue_depth{job="aggrod", instance="a", zone="mill", queue="kills"}', values: 1001x5 }
      - { series: 'aggrod_queue_depth{job="aggrod", instance="a", zone="mill", queue="paths"}', values: 5000x5 }
      - { series: 'aggrod_queue_depth{job="aggrod", instance="a", zone="pass", queue="kills"}', values: 1000x5 }
    alert_rule_test:
      - { alertname: AggrodKillsWaiting, eval_time: 4m, exp_alerts: [] }
      - alertname: AggrodKillsWaiting
        eval_time: 5m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, zone: mill, queue: kills, severity: warning }
            exp_annotations: { summary: "Kills in mill are not being confirmed, so their rewards wait." }

  - name: steady overload counts, and one stall does not
    interval: 1m
    input_series:
      - { series: 'aggrod_lost_seconds_total{job="aggrod", instance="a", zone="mill"}', values: 0+6x10 }
      - { series: 'aggrod_lost_seconds_total{job="aggrod", instance="a", zone="pass"}', values: 0x4 20x5 }
      - { series: 'aggrod_lost_seconds_total{job="aggrod", instance="a", zone="road"}', values: 0+0.3x10 }
    alert_rule_test:
      - alertname: AggrodZoneOverloaded
        eval_time: 7m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, zone: mill, severity: warning }
            exp_annotations: { summary: "mill on a loses 10% of its game time." }

  - name: only surplus connections count
    interval: 1m
    input_series:
      - { series: 'aggrod_connections_dropped_total{job="aggrod", instance="a", reason="surplus"}', values: 0+5x10 }
      - { series: 'aggrod_connections_dropped_total{job="aggrod", instance="a", reason="tls"}', values: 0+5x10 }
      - { series: 'aggrod_connections_dropped_total{job="aggrod", instance="b", reason="surplus"}', values: 9x10 }
    alert_rule_test:
      - alertname: AggrodServerFull
        eval_time: 7m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, reason: surplus, severity: warning }
            exp_annotations: { summary: "a turns connections away, as it has connections_max of them." }

  - name: a first panic counts, and so does a later one
    interval: 1m
    input_series:
      - { series: 'aggrod_zone_panics_total{job="aggrod", instance="a", zone="mill"}', values: _x5 1x24 2x20 }
    alert_rule_test:
      - { alertname: AggrodZonePanicked, eval_time: 4m, exp_alerts: [] }
      - alertname: AggrodZonePanicked
        eval_time: 5m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, zone: mill, severity: warning }
            exp_annotations: { summary: "mill panicked on a." }
      - { alertname: AggrodZonePanicked, eval_time: 25m, exp_alerts: [] }
      - alertname: AggrodZonePanicked
        eval_time: 30m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, zone: mill, severity: warning }
            exp_annotations: { summary: "mill panicked on a." }
      - { alertname: AggrodZonePanicked, eval_time: 50m, exp_alerts: [] }

  - name: a bad checkpoint before the first scrape counts, and so does a later one
    interval: 1m
    input_series:
      - { series: 'aggrod_checkpoints_unusable_total{job="aggrod", instance="a"}', values: 1x19 2x5 }
      - { series: 'aggrod_checkpoints_unusable_total{job="aggrod", instance="b"}', values: 0x25 }
    alert_rule_test:
      - alertname: AggrodCheckpointUnusable
        eval_time: 0m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, severity: warning }
            exp_annotations: { summary: "a had to pass over a checkpoint." }
      - { alertname: AggrodCheckpointUnusable, eval_time: 19m, exp_alerts: [] }
      - alertname: AggrodCheckpointUnusable
        eval_time: 20m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, severity: warning }
            exp_annotations: { summary: "a had to pass over a checkpoint." }

  - name: lost zones and failed recordings count for a quarter of an hour
    interval: 1m
    input_series:
      - { series: 'aggrod_zones_lost_total{job="aggrod", instance="a"}', values: 0 0 2x20 }
      - { series: 'aggrod_zones_lost_total{job="aggrod", instance="b"}', values: 3 3 0x20 }
      - { series: 'aggrod_recording_faults_total{job="aggrod", instance="a"}', values: 0 0 1x20 }
    alert_rule_test:
      - alertname: AggrodZonesLost
        eval_time: 2m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, severity: warning }
            exp_annotations: { summary: "Another server took zones from a while it ran them." }
      - { alertname: AggrodZonesLost, eval_time: 20m, exp_alerts: [] }
      - alertname: AggrodRecordingFailed
        eval_time: 2m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, severity: warning }
            exp_annotations: { summary: "A recording on a ended early, as the disk failed or was too slow." }
      - { alertname: AggrodRecordingFailed, eval_time: 20m, exp_alerts: [] }

  - name: a stuck tick counts at once, and an abandoned one for a quarter of an hour
    interval: 1m
    input_series:
      - { series: 'aggrod_tick_age_seconds{job="aggrod", instance="a", zone="keep"}', values: 0.01 20 0x30 }
      - { series: 'aggrod_zones_abandoned_total{job="aggrod", instance="a"}', values: 0 0 1x30 }
    alert_rule_test:
      - { alertname: AggrodZoneStuck, eval_time: 0m, exp_alerts: [] }
      - alertname: AggrodZoneStuck
        eval_time: 1m
        exp_alerts: &stuck
          - exp_labels: { job: aggrod, instance: a, severity: critical }
            exp_annotations: { summary: "A zone on a is stuck in a tick, or was." }
      - { alertname: AggrodZoneStuck, eval_time: 10m, exp_alerts: *stuck }
      - { alertname: AggrodZoneStuck, eval_time: 20m, exp_alerts: [] }

  - name: budgets, content and kills that stay refused
    interval: 1m
    input_series:
      - { series: 'aggrod_budget_waits_total{job="aggrod", instance="a", zone="keep", budget="signals"}', values: 0+600x10 }
      - { series: 'aggrod_budget_waits_total{job="aggrod", instance="a", zone="road", budget="areas"}', values: 0 900x10 }
      - { series: 'aggrod_content_refused{job="aggrod", instance="a"}', values: 0 1x10 }
      - { series: 'aggrod_kills_refused{job="aggrod", instance="a"}', values: 0 3x10 }
    alert_rule_test:
      - alertname: AggrodOverBudget
        eval_time: 8m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, zone: keep, budget: signals, severity: warning }
            exp_annotations: { summary: "Monsters in keep keep waiting for the budget of signals." }
      - alertname: AggrodContentRefused
        eval_time: 3m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, severity: warning }
            exp_annotations: { summary: "a cannot run the latest release." }
      - alertname: AggrodKillsRefused
        eval_time: 3m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, severity: critical }
            exp_annotations: { summary: "Postgres refuses kills of a, which a restart would lose." }

  - name: a restore counts whether a server meets it at its start or as it runs
    interval: 1m
    input_series:
      - { series: 'aggrod_ledger_gaps_total{job="aggrod", instance="a"}', values: 2x30 }
      - { series: 'aggrod_database_rollbacks_total{job="aggrod", instance="b"}', values: 0 1x30 }
    alert_rule_test:
      - alertname: AggrodLedgerGap
        eval_time: 2m
        exp_alerts:
          - exp_labels: { job: aggrod, instance: a, severity: critical }
            exp_annotations: { summary: "a found that Postgres has gone back, so kills may be lost." }
          - exp_labels: { job: aggrod, instance: b, severity: critical }
            exp_annotations: { summary: "b found that Postgres has gone back, so kills may be lost." }
      - { alertname: AggrodLedgerGap, eval_time: 20m, exp_alerts: [] }
