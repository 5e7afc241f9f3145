# Prometheus alert rules for Surehop. List this file under rule_files.
groups:
  - name: surehop
    rules:
      - alert: SurehopHotLink
        expr: surehop_hottest_link_share > 0.25 and surehop_hottest_link_rate > 50
        for: 1m
        labels:
          severity: info
        annotations:
          summary: One link has over a quarter of the redirects. GET /api/v1/hot-links names it.

      - alert: SurehopLimiterOutage
        expr: surehop_breaker_open{backend="limiter"} == 1
        for: 1m
        labels:
          severity: warning
        annotations:
          summary: A rate limit is not shared between instances, and its outage policy applies.

      - alert: SurehopBreakerOpen
        expr: surehop_breaker_open{backend!="limiter"} == 1
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: The {{ $labels.backend }} does not respond.

      - alert: SurehopClickLag
        expr: surehop_click_lag_seconds > 60
        for: 2m
        labels:
          severity: warning
        annotations:
          summary: Clicks have waited in the {{ $labels.stage }} for over a minute.

      - alert: SurehopClicksDropped
        expr: increase(surehop_clicks_dropped_total{from="totals"}[5m]) > 0
        labels:
          severity: critical
        annotations:
          summary: Clicks were lost because they could not be stored in time.

      - alert: SurehopBlocklistStale
        expr: surehop_blocklist_stale == 1
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: The blocklist file is invalid. The last valid list applies, and a restart will fail.

      - alert: SurehopUserAgentReplaced
        expr: increase(surehop_events_total{type="user-agent-replaced"}[15m]) > 0
        labels:
          severity: warning
        annotations:
          summary: CloudFront replaces User-Agent, so visitors count as bots and limited links do not redirect.
