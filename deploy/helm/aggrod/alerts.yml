# Alert rules for servers that have a database, scraped under the job aggrod. Prometheus reads this file as it is.
# The chart puts its own job in the place of that one, so every selector must name it.
groups:
  - name: aggrod
    rules:
      - alert: AggrodDown
        expr: max by (job) (up{job="aggrod"}) == 0 or absent(up{job="aggrod"})
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No server of {{ $labels.job }} answers.

      - alert: AggrodNodeDown
        expr: up{job="aggrod"} == 0 and on (job) up{job="aggrod"} == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      # A node that is cut off from the database goes on giving the last figures that it read.
      - alert: AggrodZonesUnowned
        expr: |
          max by (job) (
            aggrod_cluster_zones{job="aggrod", state="unowned"} and on (job, instance) aggrod_database_up{job="aggrod"} == 1
          ) > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "Zones of {{ $labels.job }} that no node runs: {{ $value }}."

      - alert: AggrodNoSpareNode
        expr: |
          max by (job) (
            sum without (state) (aggrod_cluster_zones{job="aggrod"})
              > aggrod_cluster_capacity{job="aggrod"} * (aggrod_cluster_nodes{job="aggrod"} - 1) / aggrod_cluster_nodes{job="aggrod"}
            and aggrod_cluster_nodes{job="aggrod"} > 1
          )
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: If {{ $labels.job }} loses a node, the others have no room for its zones.

      - alert: AggrodDatabaseDown
        expr: aggrod_database_up{job="aggrod"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot write to Postgres, so a crash would lose all play since."

      - alert: AggrodKillsWaiting
        expr: aggrod_queue_depth{job="aggrod", queue="kills"} > 1000
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Kills in {{ $labels.zone }} are not being confirmed, so their rewards wait.

      - alert: AggrodZoneOverloaded
        expr: rate(aggrod_lost_seconds_total{job="aggrod"}[2m]) > 0.01
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.zone }} on {{ $labels.instance }} loses {{ $value | humanizePercentage }} of its game time."

      # A zone that was abandoned starts again with a tick of no age, so the counter keeps the alert up.
      - alert: AggrodZoneStuck
        expr: |
          max by (job, instance) (aggrod_tick_age_seconds{job="aggrod"}) > 5
          or max by (job, instance) (increase(aggrod_zones_abandoned_total{job="aggrod"}[15m])) > 0
        labels: { severity: critical }
        annotations:
          summary: A zone on {{ $labels.instance }} is stuck in a tick, or was.

      - alert: AggrodOverBudget
        expr: rate(aggrod_budget_waits_total{job="aggrod"}[2m]) > 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Monsters in {{ $labels.zone }} keep waiting for the budget of {{ $labels.budget }}.

      - alert: AggrodContentRefused
        expr: aggrod_content_refused{job="aggrod"} == 1
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} cannot run the latest release."

      - alert: AggrodKillsRefused
        expr: aggrod_kills_refused{job="aggrod"} > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Postgres refuses kills of {{ $labels.instance }}, which a restart would lose.

      # A server that starts on a restored database has counted its gaps before the first sample.
      - alert: AggrodLedgerGap
        expr: |
          increase(aggrod_ledger_gaps_total{job="aggrod"}[15m]) > 0
          or (aggrod_ledger_gaps_total{job="aggrod"} > 0 unless aggrod_ledger_gaps_total{job="aggrod"} offset 15m)
          or increase(aggrod_database_rollbacks_total{job="aggrod"}[15m]) > 0
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} found that Postgres has gone back, so kills may be lost."

      - alert: AggrodServerFull
        expr: rate(aggrod_connections_dropped_total{job="aggrod", reason="surplus"}[2m]) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} turns connections away, as it has connections_max of them."

      # In the next two, `increase` alone would miss a counter whose first sample is already above 0.
      - alert: AggrodZonePanicked
        expr: |
          increase(aggrod_zone_panics_total{job="aggrod"}[15m]) > 0
          or (aggrod_zone_panics_total{job="aggrod"} > 0 unless aggrod_zone_panics_total{job="aggrod"} offset 15m)
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.zone }} panicked on {{ $labels.instance }}."

      - alert: AggrodCheckpointUnusable
        expr: |
          increase(aggrod_checkpoints_unusable_total{job="aggrod"}[15m]) > 0
          or (aggrod_checkpoints_unusable_total{job="aggrod"} > 0 unless aggrod_checkpoints_unusable_total{job="aggrod"} offset 15m)
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} had to pass over a checkpoint."

      - alert: AggrodZonesLost
        expr: increase(aggrod_zones_lost_total{job="aggrod"}[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: Another server took zones from {{ $labels.instance }} while it ran them.

      - alert: AggrodRecordingFailed
        expr: increase(aggrod_recording_faults_total{job="aggrod"}[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: A recording on {{ $labels.instance }} ended early, as the disk failed or was too slow.
