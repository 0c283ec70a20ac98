CREATE TABLE `erasures` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`record` text
);
--> statement-breakpoint
CREATE TABLE `running_days` (
	`day` integer PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `safety_copies` (
	`name` text PRIMARY KEY NOT NULL,
	`day` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `news_posts` (
	`server_id` text NOT NULL,
	`day` integer NOT NULL,
	`channel` text NOT NULL,
	`message` text NOT NULL,
	`world` text NOT NULL,
	`language` text NOT NULL,
	`checksum` integer NOT NULL,
	`due_at` integer,
	PRIMARY KEY(`server_id`, `day`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `news_posts_due` ON `news_posts` (`due_at`) WHERE due_at is not null;--> statement-breakpoint
ALTER TABLE `players` ADD `dm_refused_at` integer;--> statement-breakpoint
ALTER TABLE `servers` ADD `bot_id` text;--> statement-breakpoint
ALTER TABLE `news_channels` ADD `refusal` text;
--> statement-breakpoint
-- Earlier countdowns did not tell a removal from a server that never had the bot, so they begin again.
UPDATE `servers` SET `removed_at` = NULL;
--> statement-breakpoint
-- The day of the last move stands for the last on which the bot ran, so a slow upgrade ends no streak.
INSERT INTO `running_days` SELECT `at` / 86400000 FROM `ledger`
WHERE EXISTS (SELECT 1 FROM `servers` WHERE `id` NOT GLOB '*[^0-9]*') ORDER BY `id` DESC LIMIT 1;
--> statement-breakpoint
-- Earlier releases left the bytes of erased players in the file.
INSERT INTO `erasures` (`record`) SELECT NULL FROM `servers` LIMIT 1;
