--large
-- Small counts are exact. Large ones are close, and the same under every configuration.
select approx_count_distinct(mod(level, 1000)), approx_count_distinct(level), approx_count_distinct('k' || mod(level, 20000)) from dual connect by level <= 100000;
--= 1000|101189|19848
