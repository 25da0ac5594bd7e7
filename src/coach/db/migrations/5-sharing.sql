-- A restore kept these two among a lesson's unknown keys.
UPDATE lessons SET imported = ifnull(fields ->> 'imported', 0) = 1, shared_by = fields ->> 'shared_by'
    FROM lesson_extras WHERE lesson_id = id AND fields -> 'imported' IS NOT NULL;
UPDATE lesson_extras SET fields = json_remove(fields, '$.imported', '$.shared_by');

DROP INDEX lessons_listing;
CREATE INDEX lessons_listing ON lessons (
    timestamp, level, starred, feedback, topic_id, title, categories,
    project, repository, branch, commit_hash, repository_platform, imported, shared_by
);
CREATE INDEX lessons_senders ON lessons (shared_by) WHERE shared_by IS NOT NULL;
