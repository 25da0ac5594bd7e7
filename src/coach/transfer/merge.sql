INSERT OR IGNORE INTO settings (key, value) SELECT key, value FROM theirs.settings;
INSERT OR IGNORE INTO knowledge_group_names (group_name) SELECT group_name FROM theirs.knowledge_group_names;

-- A topic stands as it was last set, or last removed, on either machine. Within one second, the longer history wins.
CREATE TEMP VIEW removed AS SELECT topic, max(at) AS at
    FROM (SELECT * FROM main.confidence_changes UNION ALL SELECT * FROM theirs.confidence_changes)
    WHERE confidence IS NULL GROUP BY 1;
INSERT INTO knowledge (topic, confidence, updated_at)
    SELECT topic, confidence, updated_at FROM theirs.knowledge t
    WHERE NOT EXISTS (SELECT 1 FROM removed r WHERE r.topic = t.topic AND r.at > t.updated_at)
    ON CONFLICT DO UPDATE SET confidence = excluded.confidence, updated_at = excluded.updated_at
    WHERE (excluded.updated_at, (SELECT count(*) FROM theirs.confidence_changes c WHERE c.topic = excluded.topic), excluded.confidence)
        > (updated_at, (SELECT count(*) FROM main.confidence_changes c WHERE c.topic = excluded.topic), knowledge.confidence);
DELETE FROM main.knowledge WHERE updated_at < (SELECT at FROM removed r WHERE r.topic = knowledge.topic);
INSERT INTO confidence_changes
    SELECT * FROM theirs.confidence_changes EXCEPT SELECT * FROM main.confidence_changes ORDER BY 1;

-- Where the two group a topic differently, the first name in the alphabet has it.
INSERT OR IGNORE INTO knowledge_groups (group_name, topic)
    SELECT group_name, topic FROM theirs.knowledge_groups t WHERE topic IN (SELECT topic FROM main.knowledge)
    AND NOT EXISTS (SELECT 1 FROM main.knowledge_groups g WHERE g.topic = t.topic AND g.group_name < t.group_name);
DELETE FROM main.knowledge_groups WHERE topic NOT IN (SELECT topic FROM main.knowledge)
    OR group_name > (SELECT min(group_name) FROM theirs.knowledge_groups t WHERE t.topic = knowledge_groups.topic);
