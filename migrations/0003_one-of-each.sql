CREATE TABLE `activities` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`version` integer DEFAULT 0 NOT NULL,
	`at` integer NOT NULL,
	`wait_ms` integer NOT NULL,
	`state` text NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `activities_by_world` ON `activities` (`server_id`,`world`,`kind`,`at`);--> statement-breakpoint
CREATE TABLE `participants` (
	`activity_id` integer NOT NULL,
	`seat` integer NOT NULL,
	`player_id` integer NOT NULL,
	`hero_id` integer,
	`presence` text NOT NULL,
	PRIMARY KEY(`activity_id`, `seat`),
	FOREIGN KEY (`activity_id`) REFERENCES `activities`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`hero_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `participants_by_player` ON `participants` (`player_id`);--> statement-breakpoint
CREATE INDEX `participants_by_hero` ON `participants` (`hero_id`);--> statement-breakpoint
CREATE TABLE `__new_jobs` (
	`server_id` text NOT NULL,
	`name` text NOT NULL,
	`key` text DEFAULT '' NOT NULL,
	`player_id` integer,
	`due_at` integer NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`server_id`, `name`, `key`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
INSERT INTO `__new_jobs`("server_id", "name", "due_at") SELECT "server_id", "name", "due_at" FROM `jobs`;--> statement-breakpoint
DROP TABLE `jobs`;--> statement-breakpoint
ALTER TABLE `__new_jobs` RENAME TO `jobs`;--> statement-breakpoint
CREATE INDEX `jobs_by_time` ON `jobs` (`due_at`);--> statement-breakpoint
CREATE INDEX `jobs_by_player` ON `jobs` (`player_id`);--> statement-breakpoint
ALTER TABLE `descents` ADD `fell_to` text;--> statement-breakpoint
ALTER TABLE `heroes` ADD `hidden_name` text;--> statement-breakpoint
-- step: states-of-0.2
--> statement-breakpoint
-- step: activities-of-0.2
--> statement-breakpoint
-- step: runs-of-0.2
--> statement-breakpoint
-- step: headings-of-0.1
--> statement-breakpoint
-- step: deeds-of-0.1
--> statement-breakpoint
INSERT INTO `tallies` (`player_id`, `world`, `name`, `value`)
  SELECT `id`, '', 'heap-games-won', `heap_wins` FROM `players` WHERE `heap_wins` + `heap_losses` > 0
  UNION ALL SELECT `id`, '', 'heap-games-lost', `heap_losses` FROM `players` WHERE `heap_losses` > 0
  UNION ALL SELECT `id`, '', 'heap-run', `heap_streak` FROM `players` WHERE `heap_streak` > 0
  UNION ALL SELECT `id`, '', 'heap-best-run', `heap_best_streak` FROM `players` WHERE `heap_best_streak` > 0
  UNION ALL SELECT `player_id`, '', 'heap-wins', `points` FROM `heap_records` WHERE `points` > 0
  UNION ALL SELECT `player_id`, '', 'heap-dailies', `dailies_solved` FROM `heap_records` WHERE `dailies_solved` > 0
  UNION ALL SELECT `player_id`, '', 'heap-daily-run', `daily_streak` FROM `heap_records` WHERE `dailies_solved` > 0
  UNION ALL SELECT `player_id`, '', 'heap-streak', `best_daily_streak` FROM `heap_records` WHERE `dailies_solved` > 0
  UNION ALL SELECT `player_id`, '', 'heap-daily-last', `last_solved_day` FROM `heap_records` WHERE `dailies_solved` > 0
  UNION ALL SELECT `player_id`, '', 'heap-solved:' || `value`, 1 FROM `heap_records`, json_each(`solved`)
  UNION ALL SELECT `player_id`, `world`, 'deep-floor', `floor` FROM `deep_records` WHERE true
ON CONFLICT DO UPDATE SET `value` = max(`value`, excluded.`value`);
--> statement-breakpoint
INSERT INTO `jobs` (`server_id`, `name`, `key`, `player_id`, `due_at`, `attempts`)
  SELECT `server_id`, 'dm', m.`id`, p.`id`, 0, `attempts` FROM `messages` m JOIN `players` p ON p.`id` = `recipient_id` WHERE `delivery` = 'waiting'
  UNION ALL SELECT `server_id`, 'role', `role` || '/' || `id`, `id`, `due_at`, 0 FROM `roles_owed` JOIN `players` ON `id` = `player_id`
  UNION ALL SELECT `server_id`, 'news', '', NULL, `due_at`, 0 FROM `news_channels` WHERE `status` = 'on'
  UNION ALL SELECT `server_id`, 'news-review', `day`, NULL, 0, 0 FROM `news_posts` WHERE `due_at` IS NOT NULL;
--> statement-breakpoint
-- A muted player's heroes go by the player's own name.
UPDATE `heroes` SET `hidden_name` = `heroes`.`name`, `name` = p.`name` FROM `players` p
WHERE p.`id` = `player_id` AND p.`name` <> `heroes`.`name` AND p.`id` IN (SELECT `player_id` FROM `sanctions` WHERE `kind` = 'mute');
--> statement-breakpoint
UPDATE `servers` SET `secret` = hex(randomblob(32)) WHERE `secret` IS NULL;
--> statement-breakpoint
DROP TABLE `deep_records`;--> statement-breakpoint
DROP TABLE `duels`;--> statement-breakpoint
DROP TABLE `heap_games`;--> statement-breakpoint
DROP TABLE `heap_records`;--> statement-breakpoint
DROP TABLE `raiders`;--> statement-breakpoint
DROP TABLE `raids`;--> statement-breakpoint
DROP TABLE `roles_owed`;--> statement-breakpoint
DROP TABLE `trades`;--> statement-breakpoint
CREATE TABLE `__new_messages` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`sender_id` integer,
	`recipient_id` integer NOT NULL,
	`at` integer NOT NULL,
	`text` text,
	`notice` text,
	`read` integer DEFAULT false NOT NULL,
	`delivery` text NOT NULL,
	`told` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`sender_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`recipient_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "messages_body" CHECK(("__new_messages"."text" is null) <> ("__new_messages"."notice" is null)),
	CONSTRAINT "messages_delivery" CHECK("__new_messages"."delivery" in ('waiting', 'sent', 'inbox', 'screen'))
);
--> statement-breakpoint
INSERT INTO `__new_messages`("id", "sender_id", "recipient_id", "at", "text", "notice", "read", "delivery", "told") SELECT "id", "sender_id", "recipient_id", "at", "text", "notice", "read", "delivery", "read" OR NOT (SELECT "new_mail" FROM `players` p WHERE p."id" = "recipient_id") FROM `messages`;--> statement-breakpoint
DELETE FROM `sqlite_sequence` WHERE `name` = '__new_messages';--> statement-breakpoint
INSERT INTO `sqlite_sequence` SELECT '__new_messages', `seq` FROM `sqlite_sequence` WHERE `name` = 'messages';--> statement-breakpoint
DROP TABLE `messages`;--> statement-breakpoint
ALTER TABLE `__new_messages` RENAME TO `messages`;--> statement-breakpoint
CREATE INDEX `messages_by_recipient` ON `messages` (`recipient_id`);--> statement-breakpoint
CREATE INDEX `messages_by_sender` ON `messages` (`sender_id`,`at`);--> statement-breakpoint
CREATE INDEX `messages_untold` ON `messages` (`recipient_id`) WHERE not told;--> statement-breakpoint
DROP INDEX `players_by_heap_wins`;--> statement-breakpoint
ALTER TABLE `players` DROP COLUMN `new_mail`;--> statement-breakpoint
ALTER TABLE `players` DROP COLUMN `has_tidings`;--> statement-breakpoint
ALTER TABLE `players` DROP COLUMN `heap_wins`;--> statement-breakpoint
ALTER TABLE `players` DROP COLUMN `heap_losses`;--> statement-breakpoint
ALTER TABLE `players` DROP COLUMN `heap_streak`;--> statement-breakpoint
ALTER TABLE `players` DROP COLUMN `heap_best_streak`;--> statement-breakpoint
DROP INDEX `news_channels_due`;--> statement-breakpoint
ALTER TABLE `news_channels` DROP COLUMN `due_at`;--> statement-breakpoint
DROP INDEX `news_posts_due`;--> statement-breakpoint
ALTER TABLE `news_posts` DROP COLUMN `due_at`;--> statement-breakpoint
DROP INDEX `listings_by_market`;--> statement-breakpoint
CREATE INDEX `listings_by_market` ON `listings` (`server_id`,`world`,`item`,`kind`,`price`,`id`,`hero_id`,`count`,`at`,`wanted`);--> statement-breakpoint
ALTER TABLE `listings` DROP COLUMN `seller`;--> statement-breakpoint
CREATE TABLE `__new_servers` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`language` text,
	`world` text,
	`channels` text DEFAULT '[]' NOT NULL,
	`dms_opt_in` integer DEFAULT false NOT NULL,
	`undo` integer DEFAULT true NOT NULL,
	`trading` integer DEFAULT true NOT NULL,
	`stakes` integer DEFAULT true NOT NULL,
	`private` integer DEFAULT false NOT NULL,
	`removed_at` integer,
	`bot_id` text,
	`secret` text NOT NULL,
	`account_age` integer DEFAULT 0 NOT NULL,
	`hidden_worlds` text DEFAULT '[]' NOT NULL
);
--> statement-breakpoint
INSERT INTO `__new_servers`("id", "name", "language", "world", "channels", "dms_opt_in", "undo", "trading", "stakes", "private", "removed_at", "bot_id", "secret", "account_age", "hidden_worlds") SELECT "id", "name", "language", "world", "channels", "dms_opt_in", "undo", "trading", "stakes", "private", "removed_at", "bot_id", "secret", "account_age", "hidden_worlds" FROM `servers`;--> statement-breakpoint
DROP TABLE `servers`;--> statement-breakpoint
ALTER TABLE `__new_servers` RENAME TO `servers`;--> statement-breakpoint
ALTER TABLE `heroes` DROP COLUMN `format`;--> statement-breakpoint
ALTER TABLE `achievements` DROP COLUMN `told`;--> statement-breakpoint
ALTER TABLE `saves` DROP COLUMN `format`;--> statement-breakpoint
ALTER TABLE `snapshots` DROP COLUMN `format`;
