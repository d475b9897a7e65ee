# Prometheus's alerting rules for a site. Name this file under rule_files: see docs/monitoring.md.
groups:
  - name: samegrid
    rules:
      - alert: SamegridBackupFailed
        expr: >
          max by (job) (samegrid_last_backup_timestamp_seconds{outcome="failed"})
          > max by (job) (samegrid_last_backup_timestamp_seconds{outcome="made"})
        annotations:
          summary: The latest backup failed. `journalctl -u samegrid-backup` says why.

      # Also for a timer that is off, and for a failure that the site could not be told of.
      - alert: SamegridBackupOverdue
        expr: >
          time() - max by (job) (samegrid_last_backup_timestamp_seconds{outcome="made"})
          > 26 * 3600
        annotations:
          summary: No backup has been made for 26 hours.

      - alert: SamegridListenerFailing
        expr: samegrid_failing_listeners > 0
        for: 10m
        annotations:
          summary: Ratings or totals are behind. The log says which, and why.

      - alert: SamegridServerDown
        expr: up{job="samegrid"} == 0
        for: 2m
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: SamegridDatabaseDown
        expr: samegrid_database_up == 0
        for: 1m
        annotations:
          summary: "{{ $labels.instance }} cannot reach the database."

      - alert: SamegridMovesNotStored
        # The series begins with the first refusal, which `increase` alone would miss.
        expr: >
          increase(samegrid_moves_refused_total{code="unavailable"}[10m]) > 0
          or (samegrid_moves_refused_total{code="unavailable"}
          unless samegrid_moves_refused_total{code="unavailable"} offset 10m)
        annotations:
          summary: "{{ $labels.instance }} could not store moves. Is the disk full?"

      - alert: SamegridSolversDisagree
        expr: max by (job) (increase(samegrid_proof_failures_total[1h])) > 0
        annotations:
          summary: The two solvers disagreed. The chart was not served; report the logged fault.
