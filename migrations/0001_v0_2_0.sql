ALTER TABLE `heroes` DROP COLUMN `drift`;
--> statement-breakpoint
ALTER TABLE `heroes` ADD `format` integer DEFAULT 1 NOT NULL;
--> statement-breakpoint
CREATE TABLE `jobs` (
	`server_id` text NOT NULL,
	`name` text NOT NULL,
	`due_at` integer NOT NULL,
	PRIMARY KEY(`server_id`, `name`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);

--> statement-breakpoint
CREATE INDEX `jobs_by_time` ON `jobs` (`due_at`);
